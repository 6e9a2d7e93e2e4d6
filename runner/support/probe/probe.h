// The probe: a library that is loaded into a program for one experiment. Its environment says what
// to watch, and it writes what it sees to SIDE_DESCRIPTOR, a line at a time.
#ifndef RUNNER_SUPPORT_PROBE_PROBE_H
#define RUNNER_SUPPORT_PROBE_PROBE_H

// Set to anything: every file that is opened gets a line, of one of the letters below and its name.
#define PROBE_OPENS "TILTLAB_PROBE_OPENS"
enum { OPENED_TO_READ = 'r', OPENED_TO_WRITE = 'w' };

// Names, each between line feeds. Opening one gives standard input or standard output instead.
#define PROBE_REDIRECTS "TILTLAB_PROBE_REDIRECTS"

// Set to anything: standard output has no buffer.
#define PROBE_UNBUFFERED "TILTLAB_PROBE_UNBUFFERED"

// Milliseconds, of CPU time or on the clock. From then on the program is stopped again and again,
// and every stop gets a line with the addresses of its calls, innermost first.
#define PROBE_STOPS "TILTLAB_PROBE_STOPS"
#define PROBE_STOPS_ASLEEP "TILTLAB_PROBE_STOPS_ASLEEP"

#endif
