# The installed tree and the Debian package. The layout is fixed, because tiltlab finds its files
# relative to its own program, which is what lets the tree be moved.
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_MESSAGE NEVER) # The corpus alone would print a thousand lines.

add_custom_command(OUTPUT "${tree}/tiltlab.1" DEPENDS tiltlab VERBATIM
                   COMMAND sh -c "\"$0\" --manual-page > tiltlab.1" $<TARGET_FILE:tiltlab>)
add_custom_target(tiltlab_manual ALL DEPENDS "${tree}/tiltlab.1")

install(TARGETS tiltlab DESTINATION bin)
install(PROGRAMS scripts/campaign DESTINATION bin RENAME tiltlab-campaign)
install(DIRECTORY scripts/lib/campaign DESTINATION share/tiltlab)
install(TARGETS tiltlab_launcher tiltlab_preload tiltlab_probe DESTINATION libexec/tiltlab)
if(TARGET tiltlab_fuzz_parts)
  install(PROGRAMS "${tree}/libexec/tiltlab/tiltlab-solvers-agree"
                   "${tree}/libexec/tiltlab/tiltlab-parser-is-sound" DESTINATION libexec/tiltlab)
  install(DIRECTORY "${tree}/lib/tiltlab" DESTINATION lib)
endif()

install(DIRECTORY "${tree}/share/locale" DESTINATION share)
install(DIRECTORY corpus DESTINATION share/tiltlab)
install(FILES report/report.html DESTINATION share/tiltlab)
install(DIRECTORY runner/support DESTINATION share/tiltlab FILES_MATCHING PATTERN *.py PATTERN *.java PATTERN *.js PATTERN *.sh
        PATTERN __pycache__ EXCLUDE)
install(DIRECTORY runner/support DESTINATION share/tiltlab FILES_MATCHING REGEX "/functions/.*[.](h|hpp|kt)$")
# Exported Kattis packages are put together from these.
install(DIRECTORY base fuzz include solver DESTINATION share/tiltlab/sources)
install(DIRECTORY cases/spec/model cases/spec/text DESTINATION share/tiltlab/sources/cases/spec)
install(DIRECTORY problem/builtin/package DESTINATION share/tiltlab/sources/problem/builtin)
install(DIRECTORY problem/formats/kattis/wrappers DESTINATION share/tiltlab/sources/problem/formats/kattis)
install(FILES "${tree}/tiltlab.1" DESTINATION share/man/man1)
install(FILES cli/completion.bash DESTINATION share/bash-completion/completions RENAME tiltlab)
install(FILES cli/completion.zsh DESTINATION share/zsh/vendor-completions RENAME _tiltlab)
install(DIRECTORY docs results DESTINATION share/doc/tiltlab)
install(DIRECTORY tests/outside DESTINATION share/doc/tiltlab/tests)
foreach(folder po corpus evaluation/mistakes) # The manual links to these.
  install(FILES ${folder}/README.md DESTINATION share/doc/tiltlab/${folder})
endforeach()
install(FILES README.md README.ko.md CHANGELOG.md DESTINATION share/doc/tiltlab)
install(FILES LICENSE DESTINATION share/doc/tiltlab RENAME copyright)

install(DIRECTORY include/tiltlab DESTINATION include)
install(TARGETS tiltlab_library EXPORT tiltlab DESTINATION lib)
install(TARGETS tiltlab_engines tiltlab_cli EXPORT tiltlab DESTINATION lib/tiltlab)
install(EXPORT tiltlab NAMESPACE tiltlab:: FILE Targets.cmake DESTINATION lib/cmake/tiltlab)
write_basic_package_version_file("${tree}/tiltlabConfigVersion.cmake" COMPATIBILITY AnyNewerVersion)
install(FILES cmake/tiltlabConfig.cmake cmake/Harness.cmake cmake/with-libfuzzer.sh
              "${tree}/tiltlabConfigVersion.cmake"
        DESTINATION lib/cmake/tiltlab)
configure_file(cmake/tiltlab.pc.in tiltlab.pc @ONLY)
install(FILES "${tree}/tiltlab.pc" DESTINATION lib/pkgconfig)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The tiltlab authors")
set(CPACK_PACKAGE_DESCRIPTION "Finds a small case that a solution gets wrong, writes test sets, and compares speed.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox | gnuplot, jq, libmicrohttpd12 | libmicrohttpd12t64, parallel")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang, g++, gcc, git, openssh-client, python3, rsync")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, esbuild, libarchive-dev, libbenchmark-dev, libclang-rt-dev, libexpat1-dev, libglib2.0-dev, libjson-c-dev, libmd-dev, libseccomp-dev, libyaml-dev, mono-mcs, nodejs, pypy3, ruby")
include(CPack)
