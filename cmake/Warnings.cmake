# The warnings that Jib's own source is held to.
function(jib_strict_warnings target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4)
  else()
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla
      "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
  endif()
  if(MINGW)
    # Its isfinite and isinf set this off for every double.
    target_compile_options(${target} PRIVATE -Wno-float-conversion)
  endif()
  if(JIB_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE $<IF:$<C_COMPILER_ID:MSVC>,/WX,-Werror>)
  endif()
endfunction()
