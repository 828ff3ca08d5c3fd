package fixed

// RNG is a short sequence of random numbers that depends only on its key. No state carries over between decisions, so one
// misprediction does not change every later drop.
type RNG struct{ state uint64 }

// NewRNG is keyed by the run's seed, the purpose, the tick and the entity.
func NewRNG(seed uint64, purpose uint8, at Ticks, entity uint32) RNG {
	return RNG{splitMix64(splitMix64(seed+uint64(purpose)*splitMixGamma) ^ (uint64(uint32(at))<<32 | uint64(entity)))}
}

// IntN is from 0 to n−1, and 0 if n is not positive.
func (r *RNG) IntN(n int32) int32 {
	r.state += splitMixGamma
	return int32(splitMix64(r.state) >> 32 * uint64(max(n, 0)) >> 32)
}

// IntBetween includes both ends.
func (r *RNG) IntBetween(low, high int32) int32 { return low + r.IntN(high-low+1) }

// NumBetween includes both ends.
func (r *RNG) NumBetween(low, high Num) Num { return Num(r.IntBetween(int32(low), int32(high))) }

func (r *RNG) Chance(probability Num) bool { return Num(r.IntN(int32(One))) < probability }

// PickWeighted is one step of weighted reservoir sampling. It adds a candidate's weight to the total so far, and reports whether
// the candidate replaces the current choice.
func (r *RNG) PickWeighted(weight int32, total *int32) bool {
	*total += weight
	return weight > 0 && r.IntN(*total) < weight
}

func (r *RNG) Angle() Angle { return Angle(r.IntN(fullTurn)) }

// The constants are SplitMix64's.
const splitMixGamma = 0x9e3779b97f4a7c15

func splitMix64(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
