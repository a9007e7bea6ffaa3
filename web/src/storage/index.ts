export {
  activityOf,
  answerKey,
  earlierAnswers,
  isWork,
  keepAnswer,
  type Listed,
  readAnswer,
  useAnswer,
  writeAnswer,
} from "./answers";
export { copyOf, isCopied, noteCopy } from "./copies";
export {
  addFile,
  type FileContent,
  fileKey,
  fileNames,
  readFile,
  textOf,
  writeFile,
} from "./files";
export { keepVersion, type Version, versionsOf } from "./history";
export { openProfile } from "./opening";
export {
  activitiesInDoubt,
  type Progress,
  readProgress,
  type Standing,
  type Step,
  type Submission,
  standingOf,
  stepsOf,
  submit,
  updateProgress,
  useProgress,
  useSteps,
} from "./progress";
export { subscribe } from "./records";
export { useRecords } from "./useRecords";
export { readStored, storedKeys, useStored, writeStored } from "./work";
