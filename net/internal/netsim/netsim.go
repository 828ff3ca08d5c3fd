// Package netsim is a network in memory, with delay, loss and cuts, on a clock of its own. Given the
// same seed it does the same thing twice.
package netsim

import (
	"math/rand/v2"
	"slices"
	"time"

	"altair/net/link"
)

// Weather is what every link is like.
type Weather struct {
	RoundTrip time.Duration
	Jitter    time.Duration // the round trip varies by this much either way
	Loss      float64       // the share of packets, each way
}

// Net joins its nodes, all of which know one invite code.
type Net struct {
	Weather Weather

	now    time.Duration
	dice   *rand.Rand
	agenda []task // by time, and in the order made among equals
	nodes  []*Node
	cuts   map[[2]link.Key]bool
	walls  map[[2]link.Key]bool
}

type task struct {
	at time.Duration
	do func()
}

func New(seed uint64, weather Weather) *Net {
	return &Net{Weather: weather, now: time.Second, dice: rand.New(rand.NewPCG(seed, 0)), cuts: map[[2]link.Key]bool{}, walls: map[[2]link.Key]bool{}}
}

func (n *Net) Now() time.Duration { return n.now }

// After has something happen later.
func (n *Net) After(delay time.Duration, do func()) {
	at := n.now + max(delay, 0)
	place, _ := slices.BinarySearchFunc(n.agenda, at, func(t task, at time.Duration) int {
		if t.at <= at {
			return -1
		}
		return 1
	})
	n.agenda = slices.Insert(n.agenda, place, task{at, do})
}

// Run lets time pass.
func (n *Net) Run(span time.Duration) {
	end := n.now + span
	for len(n.agenda) > 0 && n.agenda[0].at <= end {
		next := n.agenda[0]
		n.agenda, n.now = n.agenda[1:], next.at
		next.do()
	}
	n.now = end
}

// Cut drops everything from one machine to another, in that direction only.
func (n *Net) Cut(from, to link.Key) { n.cuts[[2]link.Key{from, to}] = true }

// Isolate cuts a machine off from all others, both ways.
func (n *Net) Isolate(key link.Key) {
	for _, other := range n.nodes {
		n.Cut(key, other.key)
		n.Cut(other.key, key)
	}
}

// Wall stands for two strict routers: the machines hear each other's adverts, and nothing else.
func (n *Net) Wall(a, b link.Key) {
	n.walls[[2]link.Key{a, b}], n.walls[[2]link.Key{b, a}] = true, true
}

// Heal undoes every cut and wall.
func (n *Net) Heal() {
	clear(n.cuts)
	clear(n.walls)
}

func (n *Net) brokered(from, to link.Key) bool {
	return !n.cuts[[2]link.Key{from, to}] && n.online(from) && n.online(to)
}

func (n *Net) open(from, to link.Key) bool {
	return n.brokered(from, to) && !n.walls[[2]link.Key{from, to}]
}

// passes decides one packet's fate.
func (n *Net) passes(from, to link.Key) bool {
	return n.open(from, to) && n.dice.Float64() >= n.Weather.Loss
}

func (n *Net) oneWay() time.Duration {
	spread := time.Duration((n.dice.Float64() - 0.5) * float64(n.Weather.Jitter))
	return n.Weather.RoundTrip/2 + spread
}

func (n *Net) find(key link.Key) *Node {
	for _, node := range n.nodes {
		if node.key == key {
			return node
		}
	}
	return nil
}
