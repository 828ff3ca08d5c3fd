// Package reservoir picks a few of however many come, so that a flood costs little, and shuts
// nobody out for being late.
package reservoir

import (
	"math/rand/v2"
	"slices"
	"sync"
	"time"
)

// Sampler gives each entry since the last Draw the same chance. It is safe from any goroutine.
type Sampler[T comparable] struct {
	capacity int

	mu      sync.Mutex
	offered int
	samples []Sample[T]
}

// Sample is an entry, and when it came.
type Sample[T comparable] struct {
	Value T
	At    time.Time
}

// New returns a Drum that holds so many entries.
func New[T comparable](capacity int) *Sampler[T] { return &Sampler[T]{capacity: capacity} }

// Add ignores a copy of what the drum holds, and reports whether the entry is the draw's first.
func (s *Sampler[T]) Add(entry T) (first bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if slices.ContainsFunc(s.samples, func(kept Sample[T]) bool { return kept.Value == entry }) {
		return false
	}
	s.offered++
	if len(s.samples) < s.capacity {
		s.samples = append(s.samples, Sample[T]{entry, time.Now()})
	} else if index := rand.IntN(s.offered); index < s.capacity {
		s.samples[index] = Sample[T]{entry, time.Now()}
	}
	return s.offered == 1
}

// Drain empties the drum, in a random order.
func (s *Sampler[T]) Drain() []Sample[T] {
	s.mu.Lock()
	defer s.mu.Unlock()
	samples := s.samples
	s.samples, s.offered = nil, 0
	rand.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	return samples
}
