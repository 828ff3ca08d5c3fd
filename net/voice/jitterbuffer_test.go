package voice

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"altair/net/link"
)

// minFrameAmplitude returns the lowest amplitude of a pitch in any one frame.
func minFrameAmplitude(samples []float32, pitch float64) float64 {
	weakest := math.Inf(1)
	for frame := range slices.Chunk(samples, frameSamples) {
		weakest = min(weakest, amplitudeAt(frame, pitch))
	}
	return weakest
}

func TestALostPacketIsConcealedWithoutAClick(t *testing.T) {
	inRoom(t, 2, func(r *room) {
		const pitch = 150
		r.members[0].pitch = pitch
		r.runFrames(10)
		r.intercept = func(frame uint32, deliver func()) {
			if frame%10 != 0 {
				deliver()
			}
		}
		r.runFrames(100)
		heard := r.members[1].heard
		if weakest := minFrameAmplitude(heard, pitch); weakest < 0.7 {
			t.Errorf("the tone drops to %.2f", weakest)
		}
		const steepest = amplitude * 2 * math.Pi * pitch / SampleRate
		for i := 1; i < len(heard); i++ {
			if step := math.Abs(float64(heard[i] - heard[i-1])); step > 3*steepest {
				t.Fatalf("sample %d jumps by %.1f times the tone's steepest step", i, step/steepest)
			}
		}
	})
}

// playout is the result of simulatePlayout, which feeds a jitter buffer numbered frames. Each arrives after a delay in
// frames, or never if the delay is negative.
type playout struct {
	played  []int
	missing int
	delay   int // of the last frame played
}

func simulatePlayout(frames int, delayOf func(frame int) int) (p playout) {
	const first = math.MaxUint32 - 20 // so that the count wraps
	var buffer jitterBuffer
	arriving := map[int][]int{}
	for now := range frames {
		if delay := delayOf(now); delay >= 0 {
			arriving[now+delay] = append(arriving[now+delay], now)
		}
		for _, frame := range arriving[now] {
			buffer.put(first+uint32(frame), &link.EncodedAudio{byte(frame), byte(frame >> 8)})
		}
		switch audio, kind := buffer.nextPlayout(); kind {
		case playNext, playAfterSkip:
			frame := int(audio[0]) | int(audio[1])<<8
			p.played, p.delay = append(p.played, frame), now-frame
		case playMissing:
			p.missing++
		}
	}
	return p
}

func TestLossAddsNoDelay(t *testing.T) {
	p := simulatePlayout(1000, func(frame int) int { return -min(1, frame%25/23) }) // drops two frames in a row
	if p.delay > 1 || p.missing > 80 || len(p.played) < 915 {
		t.Errorf("played %d and concealed %d, ending %d frames behind", len(p.played), p.missing, p.delay)
	}
}

func TestTheDelayGrowsToCoverJitterAndOrderIsKept(t *testing.T) {
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 1))
		held := 0 // real networks rarely reorder packets
		p := simulatePlayout(1000, func(int) int {
			held = max(held-1, rng.IntN(3))
			return held
		})
		if !slices.IsSorted(p.played) || p.missing > 20 || p.delay > 3 {
			t.Errorf("seed %d: concealed %d, ending %d frames behind", seed, p.missing, p.delay)
		}
	}
}

func TestOvertakenPacketsArePutBackInOrder(t *testing.T) {
	p := simulatePlayout(90, func(frame int) int { return frame % 10 / 9 })
	if !slices.IsSorted(p.played) || p.missing != 0 {
		t.Errorf("concealed %d, and played %v", p.missing, p.played)
	}
}

func TestTheDelayShrinksAfterAStall(t *testing.T) {
	const hiccupAt, hiccup = 50, 10
	p := simulatePlayout(hiccupAt+100, func(frame int) int {
		if frame < hiccupAt {
			return 0
		}
		return max(0, hiccupAt+hiccup-frame)
	})
	if p.delay > 1 || !slices.IsSorted(p.played) {
		t.Errorf("two seconds on, it is %d frames behind", p.delay)
	}
}
