# Compiles files into a target, so that the programs run from any folder.
#
#   onoma_embed(TARGET NAME FILE)   defines  std::string_view onoma::assets::NAME()

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${FILE}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  file(WRITE "${OUTPUT}"
    "#include <string_view>\n"
    "namespace onoma::assets {\n"
    "std::string_view ${NAME}() {\n"
    "  static const unsigned char bytes[] = {${bytes}};\n"
    "  return {reinterpret_cast<const char*>(bytes), sizeof bytes};\n"
    "}\n}\n")
  return()
endif()

function(onoma_embed target name file)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DFILE=${file} -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMENT "Embedding ${name}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
