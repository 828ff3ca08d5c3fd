package fixed

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestSqrtIsExactEvenWhereAFloatIsNot(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	cases := []uint64{0, 1, math.MaxUint64}
	for range 20000 {
		root := uint64(rng.Uint32() >> rng.IntN(32))
		cases = append(cases, root*root-1, root*root, root*root+1, rng.Uint64()>>rng.IntN(64))
	}
	for _, n := range cases {
		if got, want := sqrt(n), new(big.Int).Sqrt(new(big.Int).SetUint64(n)).Uint64(); got != want {
			t.Fatalf("sqrt(%d) = %d, want %d", n, got, want)
		}
	}
}
