/* The command line, and the life of a script: load it, run it, then run the loop. */
#include "runtime.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define USAGE "Usage: gyre-js [--drain=every|phase] [--max-tick-depth=N] script.js [argument...]\n"
#define MAX_SCRIPT_SIZE ((size_t)256 << 20)

/* library.js, compiled by qjsc. */
extern const uint8_t library_bytecode[];
extern const uint32_t library_bytecode_size;

uv_loop_t *loop;
JSContext *js;

static JSValue library; /* what library.js returns */
static bool has_rejections;

static _Noreturn void fail(const char *subject, int error) {
  fprintf(stderr, "gyre-js: %s: %s\n", subject, uv_strerror(error));
  exit(1);
}

/* Takes a result, and ends the process if it is an exception. */
static JSValue checked(JSValue result) {
  if (!JS_IsException(result))
    return result;
  JSValue thrown = JS_GetException(js);
  JSValue describe = JS_GetPropertyStr(js, library, "describeUncaught");
  JSValue description = JS_Call(js, describe, JS_UNDEFINED, 1, &thrown);
  const char *text = JS_ToCString(js, JS_IsException(description) ? thrown : description);
  fprintf(stderr, "%s\n", text ? text : "Uncaught exception");
  exit(1);
}

void call_script(JSValueConst function, JSValueConst self, int argc, JSValueConst *argv) {
  JS_FreeValue(js, checked(JS_Call(js, function, self, argc, argv)));
}

static void call_library(const char *name, int argc, JSValueConst *argv) {
  JSValue function = JS_GetPropertyStr(js, library, name);
  call_script(function, library, argc, argv);
  JS_FreeValue(js, function);
}

JSValue define_class(JSClassID *id, const JSClassDef *definition) {
  JSValue prototype = checked(JS_NewObject(js));
  if (JS_NewClass(JS_GetRuntime(js), JS_NewClassID(id), definition) != 0)
    fail(definition->class_name, UV_ENOMEM);
  JS_SetClassProto(js, *id, prototype);
  return prototype;
}

static void track_rejection(JSContext *context, JSValueConst promise, JSValueConst reason,
                            JS_BOOL handled, void *data) {
  has_rejections = true;
  call_library("trackRejection", 3, (JSValue[]){promise, reason, JS_NewBool(js, handled)});
}

/* The hook through which the loop drains QuickJS's promise queue. */
static int run_promise_jobs(uv_loop_t *unused, void *data) {
  JSContext *context;
  int ran = 0;
  for (int status; (status = JS_ExecutePendingJob(JS_GetRuntime(js), &context)); ran = 1)
    if (status < 0)
      checked(JS_EXCEPTION);
  /* Until the drain is over, a tick may still add a handler. */
  if (has_rejections && !has_pending_ticks()) {
    has_rejections = false;
    call_library("throwUnhandledRejection", 0, NULL);
  }
  return ran;
}

static void warn_of_starvation(uv_loop_t *unused, void *data) {
  static bool warned;
  if (!warned)
    fputs("gyre-js: process.nextTick reached --max-tick-depth, and yields to the loop\n", stderr);
  warned = true;
}

static const char *value_of(const char *argument, const char *option) {
  return strncmp(argument, option, strlen(option)) ? NULL : argument + strlen(option);
}

static bool parse_option(const char *argument, gyre_task_options_t *options) {
  const char *value = value_of(argument, "--drain=");
  if (value) {
    bool by_phase = strcasecmp(value, "phase") == 0;
    options->drain = by_phase ? GYRE_DRAIN_BY_PHASE : GYRE_DRAIN_EVERY_CALLBACK;
    return by_phase || strcasecmp(value, "every") == 0;
  }
  value = value_of(argument, "--max-tick-depth=");
  if (!value || !*value || value[strspn(value, "0123456789")])
    return false;
  unsigned long long depth = strtoull(value, NULL, 10);
  options->max_tick_depth = (unsigned)depth;
  return depth <= UINT_MAX;
}

/* Returns the place of the script's name. */
static int parse_options(int argc, char **argv, gyre_task_options_t *options) {
  int next = 1;
  for (; next < argc && argv[next][0] == '-'; next++) {
    if (strcmp(argv[next], "--help") == 0 || strcmp(argv[next], "-h") == 0) {
      fputs(USAGE, stdout);
      exit(0);
    }
    if (!parse_option(argv[next], options)) {
      fprintf(stderr, "gyre-js: bad option %s\n" USAGE, argv[next]);
      exit(2);
    }
  }
  if (next == argc) {
    fputs(USAGE, stderr);
    exit(2);
  }
  return next;
}

/* print(text, toStderr). Unbuffered, as Node's console is. */
NATIVE(print) {
  FILE *stream = JS_ToBool(js, argv[1]) ? stderr : stdout;
  size_t length;
  const char *text = JS_ToCStringLen(js, &length, argv[0]);
  if (!text)
    return JS_EXCEPTION;
  if (fwrite(text, 1, length, stream) != length || fflush(stream) != 0)
    fail("cannot print", uv_translate_sys_error(errno));
  JS_FreeCString(js, text);
  return JS_UNDEFINED;
}

NATIVE(exit_process) {
  int32_t status;
  if (JS_ToInt32(js, &status, argv[0]))
    return JS_EXCEPTION;
  exit(status);
}

NATIVE(clock_ns) {
  return JS_NewBigUint64(js, uv_hrtime());
}

/* evaluate(source, fileName) */
NATIVE(evaluate) {
  size_t length;
  const char *source = JS_ToCStringLen(js, &length, argv[0]);
  const char *name = JS_ToCString(js, argv[1]);
  JSValue result =
      source && name ? JS_Eval(js, source, length, name, JS_EVAL_TYPE_GLOBAL) : JS_EXCEPTION;
  JS_FreeCString(js, source);
  JS_FreeCString(js, name);
  return result;
}

static const JSCFunctionListEntry process_functions[] = {
    JS_CFUNC_DEF("print", 2, print),
    JS_CFUNC_DEF("exit", 1, exit_process),
    JS_CFUNC_DEF("clockNs", 0, clock_ns),
    JS_CFUNC_DEF("evaluate", 2, evaluate),
};

static void start_engine(void) {
  JSRuntime *runtime = JS_NewRuntime();
  js = runtime ? JS_NewContext(runtime) : NULL;
  if (!js)
    fail("cannot start QuickJS", UV_ENOMEM);
  library = JS_UNDEFINED;
  JSValue global = JS_GetGlobalObject(js);
  JSValue native = checked(JS_NewObject(js));
  DEFINE_FUNCTIONS(native, process_functions);
  define_tasks(global, native);
  define_io(native);
  JSValue code = JS_ReadObject(js, library_bytecode, library_bytecode_size, JS_READ_OBJ_BYTECODE);
  JSValue make_library = checked(JS_EvalFunction(js, checked(code)));
  library = checked(JS_Call(js, make_library, JS_UNDEFINED, 1, &native));
  JS_SetHostPromiseRejectionTracker(runtime, track_rejection, NULL);
  JS_FreeValue(js, make_library);
  JS_FreeValue(js, native);
  JS_FreeValue(js, global);
}

static void run_script(const char *program, char **arguments) {
  uv_fs_t file;
  int status = gyre_fs_read_file(loop, &file, arguments[0], MAX_SCRIPT_SIZE, NULL);
  if (status < 0)
    fail(arguments[0], status);
  JSValue source = checked(JS_NewStringLen(js, file.ptr, (size_t)file.result));
  uv_fs_req_cleanup(&file);
  JSValue list = checked(JS_NewArray(js));
  JS_SetPropertyUint32(js, list, 0, JS_NewString(js, program));
  for (uint32_t i = 0; arguments[i]; i++)
    JS_SetPropertyUint32(js, list, i + 1, JS_NewString(js, arguments[i]));
  call_library("runMain", 2, (JSValue[]){source, list});
  JS_FreeValue(js, list);
  JS_FreeValue(js, source);
}

int main(int argc, char **argv) {
  gyre_task_options_t options = {.run_engine_jobs = run_promise_jobs,
                                 .on_starvation = warn_of_starvation};
  int script = parse_options(argc, argv, &options);
  signal(SIGPIPE, SIG_IGN);
  loop = uv_default_loop();
  int error = loop ? gyre_tasks_configure(loop, &options) : UV_EIO;
  if (error)
    fail("cannot make a loop", error);
  start_engine();
  run_script(argv[0], argv + script);
  uv_run(loop, UV_RUN_DEFAULT);
  call_library("exit", 0, NULL);
}
