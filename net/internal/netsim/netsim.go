// Package netsim simulates a network in memory, with delay, loss and cuts, on a virtual clock. It is deterministic for
// a given seed.
package netsim

import (
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"altair/net/link"
)

// Conditions apply to every link.
type Conditions struct {
	RoundTrip time.Duration
	Jitter    time.Duration // the round trip varies by this much either way
	Loss      float64       // the share of packets, each way
}

// Net is a network whose nodes all share one invite code.
type Net struct {
	Conditions Conditions

	now     time.Duration
	rng     *rand.Rand
	tasks   []task // sorted by time, and first in, first out among equals
	nodes   []*Node
	cuts    map[route]bool
	blocked map[route]bool
}

// route is one direction between two machines.
type route struct{ from, to link.Key }

type task struct {
	at time.Duration
	do func()
}

func New(seed uint64, conditions Conditions) *Net {
	return &Net{Conditions: conditions, now: time.Second, rng: rand.New(rand.NewPCG(seed, 0)), cuts: map[route]bool{}, blocked: map[route]bool{}}
}

func (n *Net) Now() time.Duration { return n.now }

// After schedules a function.
func (n *Net) After(delay time.Duration, do func()) {
	at := n.now + max(delay, 0)
	place := sort.Search(len(n.tasks), func(i int) bool { return n.tasks[i].at > at })
	n.tasks = slices.Insert(n.tasks, place, task{at, do})
}

// RunFor advances the clock, and runs the tasks that fall due.
func (n *Net) RunFor(duration time.Duration) {
	end := n.now + duration
	for len(n.tasks) > 0 && n.tasks[0].at <= end {
		next := n.tasks[0]
		n.tasks, n.now = n.tasks[1:], next.at
		next.do()
	}
	n.now = end
}

// Cut drops everything from one machine to another, in that direction only.
func (n *Net) Cut(from, to link.Key) { n.cuts[route{from, to}] = true }

// Isolate cuts a machine off from all others, both ways.
func (n *Net) Isolate(key link.Key) {
	for _, other := range n.nodes {
		n.Cut(key, other.key)
		n.Cut(other.key, key)
	}
}

// BlockDirect simulates two strict NATs: the machines get each other's adverts, but can't link.
func (n *Net) BlockDirect(a, b link.Key) {
	n.blocked[route{a, b}], n.blocked[route{b, a}] = true, true
}

// Heal undoes every Cut, Isolate and BlockDirect.
func (n *Net) Heal() {
	clear(n.cuts)
	clear(n.blocked)
}

func (n *Net) canSignal(from, to link.Key) bool {
	return !n.cuts[route{from, to}] && n.isOnline(from) && n.isOnline(to)
}

func (n *Net) canReach(from, to link.Key) bool {
	return n.canSignal(from, to) && !n.blocked[route{from, to}]
}

func (n *Net) packetSurvives(from, to link.Key) bool {
	return n.canReach(from, to) && n.rng.Float64() >= n.Conditions.Loss
}

func (n *Net) oneWayDelay() time.Duration {
	spread := time.Duration((n.rng.Float64() - 0.5) * float64(n.Conditions.Jitter))
	return n.Conditions.RoundTrip/2 + spread
}

func (n *Net) findNode(key link.Key) *Node {
	for _, node := range n.nodes {
		if node.key == key {
			return node
		}
	}
	return nil
}

func (n *Net) isOnline(key link.Key) bool {
	node := n.findNode(key)
	return node == nil || n.now >= node.offlineUntil
}
