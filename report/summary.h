// The list that opens the page, to which each section adds its outcomes.
#ifndef REPORT_SUMMARY_H
#define REPORT_SUMMARY_H

#include "report/page.h"

typedef struct {
    standing rank;
    const char *verdict;
    const char *subject; // A program, or what else was tried.
    const char *detail;  // One line of it is shown.
    int target;          // The name of the element to go to; 0 for the section.
} summary_line;

// Of a section with many outcomes, as for a large class, the first few are listed.
void summary_add(page *out, summary_line line);

// Counts those that were not listed. Returns the worst standing of the section.
standing summary_end_section(page *out);

// Adds to the summary, and writes the section's own line on how it came out.
void page_outcome(page *out, summary_line line);

// The title and number of the problem of the section in hand.
void page_problem(page *out);

void page_summary(page *out, size_t failed_results, size_t results);

#endif
