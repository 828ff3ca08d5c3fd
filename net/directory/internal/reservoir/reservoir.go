// Package reservoir keeps a bounded random sample of a stream, so that a flood costs little and late entries are not shut
// out.
package reservoir

import (
	"math/rand/v2"
	"slices"
	"sync"
	"time"
)

// Sampler gives each entry since the last Drain the same chance. It is safe from any goroutine.
type Sampler[T comparable] struct {
	capacity int

	mu      sync.Mutex
	offered int
	samples []Sample[T]
}

// Sample is an entry, and when it was added.
type Sample[T comparable] struct {
	Value T
	At    time.Time
}

func New[T comparable](capacity int) *Sampler[T] { return &Sampler[T]{capacity: capacity} }

// Add ignores a duplicate of a sampled entry, and reports whether the entry is the first since Drain.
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

// Drain removes the samples and returns them in random order.
func (s *Sampler[T]) Drain() []Sample[T] {
	s.mu.Lock()
	defer s.mu.Unlock()
	samples := s.samples
	s.samples, s.offered = nil, 0
	rand.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	return samples
}
