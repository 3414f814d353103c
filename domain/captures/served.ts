// The shapes in which samples and recordings are served.
import type { Findings } from './findings.js';
import type { Frame, Recording } from './ttylog.js';

export interface ServedSample extends Findings {
  malware_hash: string;
  md5: string;
  sha1: string;
  size: number;
  content_hash: string;
  content_size: number;
  kind: string;
  media_type: string;
  architecture: string;
  byte_order: string;
  is_static: boolean;
  is_upx: boolean;
  is_cut: boolean;
  is_text_cut: boolean;
  text?: string;
}

/** What lists show beside a file's hash. */
export interface SampleOutline {
  malware_kind: string;
  malware_size: number;
}

/** One of a session's recordings, in its turn. `undefined` stands for one that is not stored, or not for this key. */
export type Play =
  | {
      frames: Frame[];
      ending: Recording['ending'];
      /** Whether this very session wrote it. */
      isOwn: boolean;
      /** Otherwise, the session that did, if it is stored. */
      writer?: string;
    }
  | undefined;

export interface Replay {
  /** When the session began, in seconds since 1970. */
  startedAt: number;
  /** The terminal's size, if the client told it. */
  size?: { width: unknown; height: unknown };
  plays: AsyncIterable<Play>;
}
