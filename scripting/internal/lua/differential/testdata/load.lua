-- Says why each program on standard input, which a zero byte ends, does not compile.
for source in io.read("*a"):gmatch("(%Z*)%z") do
  print((select(2, loadstring(source, "=program.lua"))) or "compiles")
  print("end of program")
end
