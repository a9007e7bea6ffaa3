export {
  activityOf,
  answerKey,
  earlierAnswers,
  isWork,
  keepAnswer,
  type Listed,
  readAnswer,
  storedAnswers,
  useAnswer,
  writeAnswer,
} from "./answers";
export { base64Of, bytesOf, contentOf, type FileContent, textOf } from "./bytes";
export { copyOf, isCopied, noteCopy } from "./copies";
export {
  addFile,
  fileKey,
  fileNames,
  readFile,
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
