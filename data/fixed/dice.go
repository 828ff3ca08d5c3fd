package fixed

// Dice is a short run of random numbers that depends on its key alone. Nothing is carried from one
// roll to the next, so one wrong guess in a predicted world does not reshuffle every later drop.
type Dice struct{ state uint64 }

// Roll keys dice by the run's seed, what they decide, when, and for whom.
func Roll(seed uint64, purpose uint8, at Ticks, entity uint32) Dice {
	return Dice{mix(mix(seed+uint64(purpose)*golden) ^ (uint64(uint32(at))<<32 | uint64(entity)))}
}

// Below is from 0 to n−1, and 0 if n is not positive.
func (d *Dice) Below(n int32) int32 {
	d.state += golden
	return int32(mix(d.state) >> 32 * uint64(max(n, 0)) >> 32)
}

// Between includes both ends.
func (d *Dice) Between(low, high int32) int32 { return low + d.Below(high-low+1) }

// Range is Between for numbers with fractions.
func (d *Dice) Range(low, high Num) Num { return Num(d.Between(int32(low), int32(high))) }

// Chance is true with that probability.
func (d *Dice) Chance(probability Num) bool { return Num(d.Below(int32(One))) < probability }

// Picks chooses among candidates in one pass, with no list of them. It adds a candidate's weight to
// the total so far, and reports whether it replaces the one chosen.
func (d *Dice) Picks(weight int32, total *int32) bool {
	*total += weight
	return weight > 0 && d.Below(*total) < weight
}

func (d *Dice) Angle() Angle { return Angle(d.Below(turn)) }

// The constants are SplitMix64's.
const golden = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
