/* setTimeout, setInterval, setImmediate, process.nextTick and queueMicrotask. Which runs when is
 * all gyre's doing; this file only keeps the functions and their arguments alive. */
#include "runtime.h"

#include <stdlib.h>

typedef struct {
  gyre_task_t task;
  JSValue object; /* its Timeout or Immediate, which owns it */
  bool held;      /* the loop has a reference to `object`, as it does while the task is pending */
  int count;
  JSValue values[]; /* the function, then its arguments */
} call_t;

static JSClassID timeout_class, immediate_class;
static size_t pending_ticks;

static bool check_function(JSValueConst value) {
  if (JS_IsFunction(js, value))
    return true;
  JS_ThrowTypeError(js, "The \"callback\" argument must be of type function");
  return false;
}

/* The function is argv[0], and its arguments start at argv[first]. NULL with an exception. */
static call_t *new_call(int argc, JSValueConst *argv, int first) {
  if (!check_function(argv[0]))
    return NULL;
  int count = argc > first ? 1 + argc - first : 1;
  call_t *call = js_malloc(js, sizeof *call + (size_t)count * sizeof(JSValue));
  if (!call)
    return NULL;
  gyre_task_init(loop, &call->task); /* It can't fail on a loop that is configured. */
  call->held = false;
  call->count = count;
  for (int i = 0; i < count; i++)
    call->values[i] = JS_DupValue(js, argv[i ? first + i - 1 : 0]);
  return call;
}

static void make_call(call_t *call, JSValueConst self) {
  call_script(call->values[0], self, call->count - 1, call->values + 1);
}

static void free_call(JSRuntime *runtime, call_t *call) {
  for (int i = 0; i < call->count; i++)
    JS_FreeValueRT(runtime, call->values[i]);
  js_free_rt(runtime, call);
}

/* Ticks and microtasks. */

static void on_tick(gyre_task_t *task) {
  pending_ticks--;
  make_call((call_t *)task, JS_UNDEFINED);
  free_call(JS_GetRuntime(js), (call_t *)task);
}

NATIVE(next_tick) {
  call_t *call = new_call(argc, argv, 1);
  if (!call)
    return JS_EXCEPTION;
  pending_ticks++;
  gyre_next_tick(&call->task, on_tick);
  return JS_UNDEFINED;
}

bool has_pending_ticks(void) {
  return pending_ticks != 0;
}

static JSValue on_microtask(JSContext *context, int argc, JSValueConst *argv) {
  return JS_Call(js, argv[0], JS_UNDEFINED, 0, NULL);
}

/* These share one queue with promises, so they go to the engine's and not to gyre's. */
NATIVE(queue_microtask) {
  if (!check_function(argv[0]) || JS_EnqueueJob(js, on_microtask, 1, argv) != 0)
    return JS_EXCEPTION;
  return JS_UNDEFINED;
}

/* Timeout and Immediate objects. */

static call_t *call_of(JSValueConst object) {
  call_t *call = JS_GetOpaque(object, timeout_class);
  return call ? call : JS_GetOpaque(object, immediate_class);
}

static void finalize(JSRuntime *runtime, JSValue object) {
  free_call(runtime, call_of(object));
}

static void mark(JSRuntime *runtime, JSValueConst object, JS_MarkFunc *mark_function) {
  const call_t *call = call_of(object);
  for (int i = 0; call && i < call->count; i++)
    JS_MarkValue(runtime, call->values[i], mark_function);
}

/* After anything that may have changed whether the task is pending. */
static void update_hold(call_t *call) {
  bool was_held = call->held;
  call->held = gyre_task_is_pending(&call->task);
  if (call->held && !was_held)
    JS_DupValue(js, call->object);
  else if (!call->held && was_held)
    JS_FreeValue(js, call->object);
}

static void on_due(gyre_task_t *task) {
  call_t *call = (call_t *)task;
  JSValue object = JS_DupValue(js, call->object);
  make_call(call, object);
  update_hold(call);
  JS_FreeValue(js, object);
}

static JSValue new_object(JSClassID class_id, call_t *call) {
  JSValue object = call->object = JS_NewObjectClass(js, (int)class_id);
  if (JS_IsException(object)) {
    gyre_task_clear(&call->task);
    free_call(JS_GetRuntime(js), call);
  } else {
    JS_SetOpaque(object, call);
    update_hold(call);
  }
  return object;
}

static JSValue set_timer(JSContext *context, JSValueConst self, int argc, JSValueConst *argv,
                         int repeats) {
  double delay_ms;
  call_t *call = JS_ToFloat64(js, &delay_ms, argv[1]) ? NULL : new_call(argc, argv, 2);
  if (!call)
    return JS_EXCEPTION;
  int64_t whole_ms = delay_ms >= 0 && delay_ms <= GYRE_MAX_DELAY_MS ? (int64_t)delay_ms : 0;
  (repeats ? gyre_set_interval : gyre_set_timeout)(&call->task, on_due, whole_ms);
  return new_object(timeout_class, call);
}

NATIVE(set_immediate) {
  call_t *call = new_call(argc, argv, 1);
  if (!call)
    return JS_EXCEPTION;
  gyre_set_immediate(&call->task, on_due);
  return new_object(immediate_class, call);
}

static JSValue clear(JSContext *context, JSValueConst self, int argc, JSValueConst *argv,
                     int is_immediate) {
  call_t *call = JS_GetOpaque(argv[0], is_immediate ? immediate_class : timeout_class);
  if (call) {
    gyre_task_clear(&call->task);
    update_hold(call);
  }
  return JS_UNDEFINED;
}

enum { REF, UNREF, HAS_REF, REFRESH, CLOSE };

static JSValue method(JSContext *context, JSValueConst self, int argc, JSValueConst *argv,
                      int which) {
  call_t *call = call_of(self);
  if (!call)
    return JS_ThrowTypeError(js, "not a Timeout or an Immediate");
  switch (which) {
  case HAS_REF: return JS_NewBool(js, gyre_task_has_ref(&call->task));
  case REF: gyre_task_ref(&call->task); break;
  case UNREF: gyre_task_unref(&call->task); break;
  case REFRESH: gyre_task_refresh(&call->task); break;
  default: gyre_task_clear(&call->task);
  }
  update_hold(call);
  return JS_DupValue(js, self);
}

static const JSCFunctionListEntry common_methods[] = {
    JS_CFUNC_MAGIC_DEF("ref", 0, method, REF),
    JS_CFUNC_MAGIC_DEF("unref", 0, method, UNREF),
    JS_CFUNC_MAGIC_DEF("hasRef", 0, method, HAS_REF),
};

static const JSCFunctionListEntry timeout_methods[] = {
    JS_CFUNC_MAGIC_DEF("refresh", 0, method, REFRESH),
    JS_CFUNC_MAGIC_DEF("close", 0, method, CLOSE),
};

static const JSCFunctionListEntry global_functions[] = {
    JS_CFUNC_MAGIC_DEF("setTimeout", 2, set_timer, false),
    JS_CFUNC_MAGIC_DEF("setInterval", 2, set_timer, true),
    JS_CFUNC_DEF("setImmediate", 1, set_immediate),
    JS_CFUNC_MAGIC_DEF("clearTimeout", 1, clear, false),
    JS_CFUNC_MAGIC_DEF("clearInterval", 1, clear, false),
    JS_CFUNC_MAGIC_DEF("clearImmediate", 1, clear, true),
    JS_CFUNC_DEF("queueMicrotask", 1, queue_microtask),
};

static const JSCFunctionListEntry native_functions[] = {JS_CFUNC_DEF("nextTick", 1, next_tick)};

void define_tasks(JSValueConst global, JSValueConst native) {
  JSClassDef definition = {.class_name = "Timeout", .finalizer = finalize, .gc_mark = mark};
  JSValue timeout = define_class(&timeout_class, &definition);
  definition.class_name = "Immediate";
  JSValue immediate = define_class(&immediate_class, &definition);
  DEFINE_FUNCTIONS(timeout, common_methods);
  DEFINE_FUNCTIONS(timeout, timeout_methods);
  DEFINE_FUNCTIONS(immediate, common_methods);
  DEFINE_FUNCTIONS(global, global_functions);
  DEFINE_FUNCTIONS(native, native_functions);
}
