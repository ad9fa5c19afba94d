# Everything compiles without a warning under clang too, with assertions on.
# packages: clang
CC=clang build clang -Dwerror=true -Dbuildtype=plain -Db_ndebug=false \
  -Dtests=enabled -Dexamples=enabled -Dbenchmarks=enabled
