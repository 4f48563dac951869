#ifndef OPENCL_INGEST_H
#define OPENCL_INGEST_H

#include "model/machine.h"

/* Puts a journal's platforms into the machine, and its verdict into the machine's last driver. */
void ingest_journal(cldev_machine *machine, span entries, bool keep_handles);

#endif
