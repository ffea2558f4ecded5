// The exercise in one loop, with star lines. Like its neighbours, it shares no code with azar.
// Usage: flat ID right|stops|draws|bank|teto. Compile with -DREAL=float for floats, and with
// the macros below to mix the two.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef REAL
#define REAL double
#endif

#ifndef SENO
#define SENO REAL
#endif
#ifndef SORTEIO
#define SORTEIO REAL
#endif
#ifndef FATOR
#define FATOR 9821.0
#endif
#ifndef PARCELA
#define PARCELA 0.211327
#endif

static REAL passado;

static SENO modulo(SENO x) {
    return x < 0 ? -x : x;
}

static SENO seno(SENO x) {
    SENO soma = 0, termo = x;
    for (int k = 1; fabs((double)termo) >= 1e-8; k++) {
        soma += termo;
        termo = -termo * x * x / (SENO)((2 * k) * (2 * k + 1));
    }
    return soma;
}

static double carta(void) {
    const SORTEIO sorteio = (SORTEIO)(FATOR * modulo(seno(passado)) + PARCELA);
    passado = (REAL)(sorteio - floor((double)sorteio));
    const int numero = (int)floor((double)(passado * 10 + 1));
    return numero > 7 ? 0.5 : numero;
}

static int apostador_vence(double teto, const char *erro) {
    double apostador = 0, banca = 0;
    int dele = 0, dela = 0;
    for (; apostador < teto || (apostador == teto && !strcmp(erro, "teto")); dele++)
        apostador += carta();
    if (apostador > 7.5)
        return 0;
    for (; banca < 7.5; dela++) {
        const int no_empate = !strcmp(erro, "draws") || (dela > dele && strcmp(erro, "stops") != 0);
        if (banca > apostador || (banca == apostador && !no_empate))
            break;
        banca += carta();
    }
    return banca > 7.5 || apostador > banca || (apostador == banca && dele < dela);
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    char semente[64];
    snprintf(semente, sizeof semente, "0.%s", argv[1]);
    passado = (REAL)strtod(semente, NULL);
    for (int meios = 0; meios <= 15; meios++) {
        int vitorias = 0;
        for (int jogo = 0; jogo < 100; jogo++)
            vitorias += apostador_vence(meios / 2.0, argv[2]) != !strcmp(argv[2], "bank");
        printf("%.1f %3d ", meios / 2.0, vitorias);
        while (vitorias--)
            putchar('*');
        putchar('\n');
    }
    return 0;
}
