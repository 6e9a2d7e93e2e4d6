// Which problem and which fault a package is about. The exporter writes this file anew.
#define PROBLEM tl_marble
#define FAULTS marble_faults
#define FAULT_NUMBER 0
