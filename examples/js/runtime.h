/* gyre-js: a small JavaScript runtime, QuickJS on gyre's task model. */
#ifndef RUNTIME_H
#define RUNTIME_H

#include <gyre.h>
#include <quickjs.h>
#include <stdbool.h>

/* There is one of each in the process. */
extern uv_loop_t *loop;
extern JSContext *js;

/* The parameters of every function that JavaScript calls. */
#define NATIVE(name) \
  static JSValue name(JSContext *context, JSValueConst self, int argc, JSValueConst *argv)

#define DEFINE_FUNCTIONS(object, table) \
  JS_SetPropertyFunctionList(js, object, table, (int)(sizeof(table) / sizeof((table)[0])))

/* Registers a class, and returns its prototype, which the context owns. */
JSValue define_class(JSClassID *id, const JSClassDef *definition);

/* Calls from the loop into JavaScript. An exception ends the process. */
void call_script(JSValueConst function, JSValueConst self, int argc, JSValueConst *argv);

/* tasks.c: adds setTimeout and its like to `global`, and nextTick to `native`. */
void define_tasks(JSValueConst global, JSValueConst native);
bool has_pending_ticks(void);

/* io.c: adds what library.js builds fs, net and Buffer from. */
void define_io(JSValueConst native);

#endif
