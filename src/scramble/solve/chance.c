#include "scramble/solve/chance.h"

int wg_log(double number)
{
    const double ln_2 = 0.6931471805599453;
    int doublings = 0;
    while (number < 1 || number >= 2) {
        doublings += number < 1 ? -1 : 1;
        number *= number < 1 ? 2 : 0.5;
    }
    double z = (number - 1) / (number + 1); /* the series of 2 artanh z */
    double score = WG_NAT * (doublings * ln_2 + 2 * z * (1 + z * z * (1.0 / 3 + z * z / 5)));
    return (int)(score < 0 ? score - 0.5 : score + 0.5);
}

void wg_chance_init(wg_chance *chance, uint64_t seed)
{
    chance->random = (wg_random){seed};
    for (int i = 0; i < WG_CHANCES; i++)
        chance->losses[i] = (int16_t)wg_log(WG_CHANCES / (i + 0.5));
}
