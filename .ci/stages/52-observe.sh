# --trace, --stall, --summary and --why-alive on Node, with each trace read by a real JSON parser.
node=$(conda_prefix nodejs=24 libuv=1.52.1)/bin/node
main_build
test/observe/check.py build/test/tools/gyre "$node" build/test/examples/find-stall
