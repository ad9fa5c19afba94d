# The sleep and wake protocols of the inbox and the pool, under a model checker.
# packages: spin
test/model/check
