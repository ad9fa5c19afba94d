/* Watching by ReadDirectoryChangesW. */
#include "journal.h"

TEST(tree_names_are_relative_to_its_root) {
  make_directories("d", 1);
  struct journal *journal = journal_start(loop, "d", UV_FS_EVENT_RECURSIVE);
  append_to("d/0/deep");
  append_to("d/last");
  await_name(journal, "last");
  if (!journal_find(journal, "0\\deep") && under_wine())
    skip_because("Wine misses changes in directories that were there before the watch");
  await_name(journal, "0\\deep");
}

TEST(tree_follows_a_new_directory) {
  struct journal *journal = journal_start(loop, ".", UV_FS_EVENT_RECURSIVE);
  make_directory("new");
  await_name(journal, "new");
  append_to("new/deep");
  await_name(journal, "new\\deep");
}

TEST(file_is_watched_by_its_name_in_any_case) {
  append_to("Mixed");
  struct journal *journal = journal_start(loop, ".\\MIXED", UV_FS_EVENT_RECURSIVE);
  append_to("other");
  append_to("Mixed");
  RUN_UNTIL(loop, journal->count);
  assert_int_equal(_stricmp(journal->newest->name, "mixed"), 0);
  assert_int_equal(journal->newest->events, UV_CHANGE);
}

TEST(flood_is_told_in_full_or_announced_as_lost) {
  enum { FILES = 250 };
  struct journal *journal = journal_start(loop, ".", 0);
  for (int i = 0; i < FILES; i++)
    make_directory(formatted("%0150d", i));
  RUN_UNTIL(loop, journal->losses || journal->count >= FILES);
  make_directory("after");
  RUN_UNTIL(loop, journal->losses || journal_find(journal, "after"));
  for (int i = 0; i < FILES && !journal->losses; i++)
    assert_non_null(journal_find(journal, formatted("%0150d", i)));
}
