"""Keeps released import paths working, for the modules that have since left this package."""

from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_PACKAGE = "recre.checker."

# Each released module or package, and where its names now live, under `recre`. Of two homes that
# have the same name, the later gives it.
_HOMES = {
    **{name: [f"exercises.{name}"] for name in ("activity", "detection")},
    "catalogue": ["exercises.catalogue", "checker.released.catalogue"],
    "workfile": ["exercises.workfile", "checker.released.workfile"],
    "manifest": ["exercises.formats.native.manifest"],
    "plugins": ["exercises.plugins", "checker.checks"],
    "source": ["source.files"],
    "values": ["tracing.values"],
    "authoring": [],
    "authoring.behaviour": ["diagnosis.cases.behaviour"],
    "authoring.comparison": ["checker.calls.comparison"],
    "authoring.discovery": ["exercises.discovery", "checker.released.discovery"],
    "authoring.inspection": ["exercises.formats.native.inspection"],
    "authoring.validation": ["checker.validation.trials", "checker.released.validation"],
    "authoring.wording": [
        "exercises.formats.native.mistakes",
        "exercises.wording",
        "checker.verdict",
    ],
    "isolation": ["checker.runner"],
    "isolation.runner": ["checker.runner"],
    "isolation.worker": ["isolation.supervisor"],
    **{
        f"isolation.{name}": [f"isolation.{name}"]
        for name in ("audit", "inside", "landlock", "limits", "posix", "protocol")
    },
    "pmt": [],
    "pmt.budget": ["tracing.budget"],
    "pmt.loading": ["exercises.formats.pmt.exercise", "exercises.formats.pmt.loading"],
    "pmt.restrictions": ["exercises.restrictions"],
    **{
        f"pmt.{name}": [f"exercises.formats.pmt.{name}"]
        for name in ("blocks", "markdown", "outline", "script")
    },
    **{
        f"pmt.{name}": [f"checker.asserts.{name}"]
        for name in ("awaiting", "judging", "reporting", "scope", "witness")
    },
    "reading": [],
    "reading.repair": ["source.mending"],
    **{f"reading.{name}": [f"source.{name}"] for name in ("parsing", "slicing", "statement")},
    "running": [],
    "running.errors": ["diagnosis.errors"],
    **{
        f"running.{name}": [f"tracing.{name}"]
        for name in ("instrument", "interpreter", "replay", "tracer")
    },
}


class MovedModules:
    """Python asks it last, so it only ever answers for a module that no longer has a file."""

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name.startswith(_PACKAGE) and name.removeprefix(_PACKAGE) in _HOMES:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        for home in _HOMES[module.__name__.removeprefix(_PACKAGE)]:
            names = vars(import_module(f"recre.{home}"))
            vars(module).update({name: names[name] for name in names if not name.startswith("_")})
