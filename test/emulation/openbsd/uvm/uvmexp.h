enum { VM_UVMEXP };

struct uvmexp {
  int pagesize;
  int free;
};
