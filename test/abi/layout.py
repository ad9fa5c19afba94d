#!/usr/bin/env python3
"""Usage: layout.py LIBUV_INCLUDE_DIR

Writes a C program that prints the size, alignment and public fields of every type in libuv's
headers, and every constant and error text. It also declares every function and callback type as
libuv does, so it compiles only against headers that agree. The names come from libuv's headers,
so that none can be overlooked here."""

import os
import re
import shlex
import subprocess
import sys

# Fields that libuv's uv.h spells out but calls private, and that no client uses.
PRIVATE = {
    'handle': {'handle_queue', 'u'},
    'request': {'reserved'},
    'uv_random_t': {'status', 'buf', 'buflen', 'cb', 'work_req'},
}

# Private fields that clients do use.
USED_BY_CLIENTS = {
    'uv_handle_t': ['flags'],
    'uv_stream_t': ['flags', 'io_watcher.fd'],
    'uv_tcp_t': ['flags', 'io_watcher.fd'],
    'uv_tty_t': ['flags', 'io_watcher.fd'],
    'uv_pipe_t': ['flags', 'io_watcher.fd', 'pipe_fname'],
    'uv_timer_t': ['timeout'],
    'uv_loop_t': ['active_reqs.count'],
    'uv_getaddrinfo_t': ['addrinfo'],
    'uv_getnameinfo_t': ['host', 'service'],
    'uv_fs_t': ['new_path', 'bufs'],
}

# Macros that are libuv's own means: private fields, include guards and linkage.
NOT_API = re.compile(r'UV__|.*_(FIELDS|H|H_)$|UV_(PLATFORM_|PRIVATE_|DYNAMIC|EXTERN|ONCE_INIT)')

PRELUDE = r'''
#include <uv.h>
#define TYPE(t) printf("%s: size %zu, alignment %zu\n", #t, sizeof(t), _Alignof(t))
#define FIELD(t, f) printf("%s.%s: offset %zu, size %zu, class %d\n", #t, #f, offsetof(t, f), \
                           sizeof(((t *)0)->f), __builtin_classify_type(((t *)0)->f))
#define NUMBER(name) printf("%s = %.20Lg\n", #name, (long double)(name))
#define TEXT(name) printf("%s = \"%s\"\n", #name, name)
#define NAME(text) ((text) ? (text) : "none")
#define ROW(first, second) printf("%s %s\n", #first, #second);
'''

FROM_THE_LIBRARY = r'''
for (int code = -4200; code <= 1; code++)
  printf("error %d: %s, %s\n", code, uv_err_name(code), uv_strerror(code));
for (int type = 0; type <= UV_HANDLE_TYPE_MAX; type++)
  printf("handle type %d: %zu, %s\n", type, uv_handle_size(type), NAME(uv_handle_type_name(type)));
for (int type = 0; type <= UV_REQ_TYPE_MAX; type++)
  printf("request type %d: %zu, %s\n", type, uv_req_size(type), NAME(uv_req_type_name(type)));
printf("loop %zu\n", uv_loop_size());
printf("version %u, %s\n", uv_version(), uv_version_string());
'''


def preprocess(include_dir, source, *options):
    command = shlex.split(os.environ.get('CC', 'cc')) + ['-D_GNU_SOURCE', '-I', include_dir]
    return subprocess.run(command + ['-E', '-P', *options, '-'], input=source, text=True,
                          stdout=subprocess.PIPE, check=True).stdout


def statements(text):
    """Splits at the semicolons, and after the function bodies, that are outside all braces."""
    start = depth = 0
    for mark in re.finditer(r'[{};]', text):
        if mark[0] == '{' and depth == 0:
            is_function = text[start:mark.start()].rstrip().endswith(')')
        depth += {'{': 1, '}': -1, ';': 0}[mark[0]]
        if depth == 0 and (mark[0] == ';' or is_function):
            yield ' '.join(text[start:mark.start()].split())
            start = mark.end()


def last_name(declaration):
    return re.search(r'(\w+)(\[[^]]*\])?$', declaration)[1]


def body_of(declaration):
    return declaration[declaration.index('{') + 1:declaration.rindex('}')]


def public_fields(name, declaration):
    fields = [last_name(field) for field in statements(body_of(declaration))]
    hidden = set(PRIVATE.get(name, ()))
    if 'close_cb' in fields:
        hidden |= PRIVATE['handle']
    if 'uv_req_type type' in declaration:
        hidden |= PRIVATE['request']
    return [field for field in fields if field not in hidden] + USED_BY_CLIENTS.pop(name, [])


def describe_declarations(declarations):
    """Returns the declarations to repeat, and the statements that print."""
    repeated, printed = [], []
    typedef_of = {}
    for text in declarations:
        tag = re.match(r'(?:typedef )?((?:struct|union|enum) uv_[a-z]\w*)', text)
        tag = tag and tag[1]
        name = last_name(text) if re.match(r'typedef .*[ }*]uv_[a-z]\w*$', text) else None
        if name:
            printed.append(f'TYPE({name});')
            typedef_of[tag] = name
        if '{' not in text:
            if re.search(r'\buv_[a-z]\w* ?\)? ?\(', text) or (name and tag):
                repeated.append(text + ';')
            continue
        if tag:
            printed.append(f'TYPE({tag});')
        if re.match(r'(typedef )?enum', text):
            printed += [f'NUMBER({n});' for n in re.findall(r'[{,] ?(UV_\w+)', text)]
        elif name or tag:
            name = name or typedef_of.get(tag, tag)
            printed += [f'FIELD({name}, {field});' for field in public_fields(name, text)]
    return repeated, printed


def describe_macros(definitions):
    macros = re.findall(r'#define (UV_\w+)(\(.*?\))? (.*)', definitions)
    for name, parameters, value in sorted(macros):
        if NOT_API.match(name):
            continue
        # Programs test for these with #ifdef.
        yield f'#ifndef {name}\n#error {name} is not a macro\n#endif'
        if parameters:
            yield f'{name}(ROW)'
        else:
            yield f'TEXT({name});' if value.startswith('"') else f'NUMBER({name});'


def main(include_dir):
    with open(os.path.join(include_dir, 'uv.h'), encoding='utf-8') as file:
        header = file.read()
    public_part = re.sub(r'(?m)^ +UV_\w+_PRIVATE_FIELDS *\\?\n', '\n', header)
    repeated, printed = describe_declarations(statements(preprocess(include_dir, public_part)))
    if USED_BY_CLIENTS:
        sys.exit(f'layout.py: libuv has no {", ".join(USED_BY_CLIENTS)}')
    printed += describe_macros(preprocess(include_dir, header, '-dM'))
    print(PRELUDE, *repeated, 'int main(void) {', *printed, FROM_THE_LIBRARY, '}', sep='\n')


if __name__ == '__main__':
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
