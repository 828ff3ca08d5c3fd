package data

import "altair/data/fixed"

// WeakPoint is the ring that opens when a boss adapts. bosses.toml explains each key.
type WeakPoint struct {
	Distance fixed.Num
	Radius   fixed.Num
	Hold     fixed.Ticks // 0 if the boss has none
}

// Break is what a boss suffers when one of its phylacteries or its weak point is broken.
type Break struct {
	Wound         fixed.Num `check:"share"`
	Stagger       fixed.Ticks
	Vulnerability fixed.Num `toml:"exposes"`
}

// Dawn times one of the two endings of a cleared run. director.toml explains each key.
type Dawn struct {
	Wait, Sweep, Rest fixed.Ticks
}
