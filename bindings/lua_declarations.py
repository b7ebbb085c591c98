"""Prints the module shove.declarations: what the Lua binding knows of the public headers."""

import os.path

from cffi import FFI

import sources


def main() -> None:
    text = sources.declarations()
    ffi = FFI()
    ffi.cdef(text)
    print("-- Made from libshove's public headers by `./dev bindings`.")
    print(f'local made = {{version = "{sources.version()}", structs = {{}}, enums = {{}}}}')
    for name in ffi.list_types()[0]:
        ctype = ffi.typeof(name)
        if ctype.kind == "enum":
            shared = os.path.commonprefix(list(ctype.elements.values())).rindex("_") + 1
            items = [f'[{code}] = "{word[shared:].lower()}"'
                     for code, word in ctype.elements.items()]
            print(f"made.enums.{name} = {{{', '.join(items)}}}")
        elif ctype.kind == "struct" and ctype.fields:
            items = [f'{{name = "{field}", type = "{about.type.cname}"}}'
                     for field, about in ctype.fields]
            print(f"made.structs.{name} = {{{', '.join(items)}}}")
    print(f"made.text = [==[\n{text}]==]\nreturn made")


if __name__ == "__main__":
    main()
