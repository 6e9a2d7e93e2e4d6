# The Korean catalogue, from its parts in po/ko.
set(folder "${tree}/share/locale/ko/LC_MESSAGES")
file(MAKE_DIRECTORY "${folder}")
find_program(TILTLAB_MSGCAT msgcat)
find_program(TILTLAB_MSGFMT msgfmt)
if(NOT TILTLAB_MSGCAT OR NOT TILTLAB_MSGFMT)
  message(STATUS "Without gettext, messages are in English only")
  return()
endif()
file(GLOB parts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/ko/*.po")
add_custom_command(OUTPUT "${folder}/tiltlab.mo" DEPENDS ${parts} VERBATIM
                   COMMENT "Compiling the Korean messages"
                   COMMAND "${TILTLAB_MSGCAT}" --use-first --force-po -o "${tree}/ko.po" ${parts}
                   COMMAND "${TILTLAB_MSGFMT}" --check-format --no-hash -o "${folder}/tiltlab.mo" "${tree}/ko.po")
add_custom_target(tiltlab_messages DEPENDS "${folder}/tiltlab.mo")
add_dependencies(tiltlab_support tiltlab_messages)
