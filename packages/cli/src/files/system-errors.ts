import { messageOf } from "@jspsych-memory/core";

const IN_USE = "it is locked, or not yours to use. If it is open in Excel, close it";
const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, where a file is needed",
  ENOTDIR: "a part of its path is a file, where a folder is needed",
  EEXIST: "a part of its path is a file, where a folder is needed",
  EACCES: "you have no permission for it",
  EPERM: IN_USE,
  EBUSY: IN_USE,
  EROFS: "its disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  EFBIG: "it is larger than this disk allows",
  ENAMETOOLONG: "its name is too long",
  ELOOP: "it is a link that leads to itself",
};

/** Why the system refused a file, in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}
