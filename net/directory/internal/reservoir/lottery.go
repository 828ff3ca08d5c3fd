// Package reservoir picks a few of however many come, so that a flood costs little, and shuts
// nobody out for being late.
package reservoir

import (
	"math/rand/v2"
	"slices"
	"sync"
	"time"
)

// Drum gives each entry since the last Draw the same chance. It is safe from any goroutine.
type Drum[T comparable] struct {
	prizes int

	mu      sync.Mutex
	entered int
	winners []Winner[T]
}

// Winner is an entry, and when it came.
type Winner[T comparable] struct {
	Entry T
	At    time.Time
}

// New returns a Drum that holds so many entries.
func New[T comparable](prizes int) *Drum[T] { return &Drum[T]{prizes: prizes} }

// Enter ignores a copy of what the drum holds, and reports whether the entry is the draw's first.
func (d *Drum[T]) Enter(entry T) (first bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if slices.ContainsFunc(d.winners, func(w Winner[T]) bool { return w.Entry == entry }) {
		return false
	}
	d.entered++
	if len(d.winners) < d.prizes {
		d.winners = append(d.winners, Winner[T]{entry, time.Now()})
	} else if place := rand.IntN(d.entered); place < d.prizes {
		d.winners[place] = Winner[T]{entry, time.Now()}
	}
	return d.entered == 1
}

// Draw empties the drum, in a random order.
func (d *Drum[T]) Draw() []Winner[T] {
	d.mu.Lock()
	defer d.mu.Unlock()
	winners := d.winners
	d.winners, d.entered = nil, 0
	rand.Shuffle(len(winners), func(i, j int) { winners[i], winners[j] = winners[j], winners[i] })
	return winners
}
