/* The number of items in an array. It stands in the lowest layer, for all of them. */
#ifndef ADVISOR_COUNT_H
#define ADVISOR_COUNT_H

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
