#pragma once

#include "base/random.h"
#include "tools/fit/lesson.h"
#include "tools/fit/trainer.h"

namespace sichuan::fit {

// Each keeps what `so_far`, the model that is being fitted, gets wrong or doubts, and a few of the lesson's
// other examples, so that large boards do not outvote end games.

Examples occupancy_examples(const Lesson& lesson, const vision::Question& question,
                            const vision::Network& so_far, Random& random);
Examples twin_examples(Lesson& lesson, const vision::Network& so_far, Random& random);
Examples kin_examples(Lesson& lesson, const vision::Network& twin_model, const vision::Network& so_far,
                      Random& random);

}  // namespace sichuan::fit
