"""From a file as a student saved it, to statements that can be run one by one."""
