std = "luajit+love"
files["tests/bindings/*_spec.lua"].std = "+busted"
