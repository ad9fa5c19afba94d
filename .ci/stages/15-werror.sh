# Everything compiles without a warning under clang too, with assertions on.
# packages: clang-22
CC=clang-22 build clang -Dwerror=true -Dbuildtype=plain -Db_ndebug=false \
  -Dtests=enabled -Dexamples=enabled -Dbenchmarks=enabled
