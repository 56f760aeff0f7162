// What one draft's Undo and Redo step through. Nothing here touches the page.

/** @typedef {{text: string, start: number, end: number}} Snapshot A text, and the part of it that is selected. */

/* exported UndoHistory */
const UndoHistory = {
  /** @param {string} text */
  create(text) {
    /** @type {Snapshot[]} */
    const snapshots = [{ text, start: 0, end: 0 }];
    let present = 0;
    /** @type {string | undefined} The group of the last edit, while more may join it. */
    let openGroup;

    /** @param {number} step -1 for Undo, or 1 for Redo. */
    const canGo = (step) => present + step in snapshots;

    return {
      canGo,

      get present() {
        return snapshots[present];
      },

      /**
       * Notes the text and selection as they now are. Edits of one `group`, with
       * nothing else between them, are undone together.
       * @param {Snapshot} snapshot
       * @param {string} [group]
       */
      record(snapshot, group) {
        const last = snapshots[present];
        if (snapshot.text !== last.text) {
          if (group === undefined || group !== openGroup) present++;
          snapshots.length = present;
          openGroup = group;
        } else if (snapshot.start !== last.start || snapshot.end !== last.end) {
          openGroup = undefined;
        }
        snapshots[present] = snapshot;
      },

      /** @param {number} step */
      go(step) {
        if (canGo(step)) present += step;
        openGroup = undefined;
      },
    };
  },
};
