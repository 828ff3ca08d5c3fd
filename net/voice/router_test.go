package voice

import (
	"math"
	"math/rand/v2"
	"testing"

	"altair/game/world"
	"altair/net/link"
)

func TestSpeechGoesOnWhileTheHostChanges(t *testing.T) {
	inRoom(t, 3, func(r *room) {
		r.members[1].pitch = 300
		r.unlink(0, 1)
		r.unlink(0, 2)
		r.runFrames(20)
		r.expectHeard(2, 300, 1)

		r.world.Host, r.world.Seats[0].Presence = r.members[1].key, world.Away
		r.runFrames(5)
		r.expectHeard(2, 300, 1)
	})
}

func TestHostRelaysBetweenUnlinkedGuests(t *testing.T) {
	inRoom(t, 4, func(r *room) {
		r.members[1].pitch = 300
		r.unlink(1, 2)
		r.runFrames(20)
		for _, listener := range []int{0, 2, 3} {
			r.expectHeard(listener, 300, 1)
		}
		r.expectSent(0, 20)
		if seats := r.members[2].SpeakingSeats(); seats != 0b10 {
			t.Errorf("%08b seem to speak", seats)
		}

		r.world.Seats[0].HasVoice = false
		r.runFrames(20)
		r.expectSent(0, 0)
	})
}

func TestServerRelaysSpeech(t *testing.T) {
	inRoom(t, 3, func(r *room) {
		server := r.members[0]
		server.router.Disconnect()
		server.router = NewRouter(nil, server)
		r.world.Server, r.world.Seats[0] = server.key, world.Seat{}
		r.members[1].pitch = 300
		r.runFrames(20)
		r.expectSent(1, 20)

		r.unlink(1, 2)
		r.runFrames(20)
		r.expectHeard(2, 300, 1)
	})
}

func TestOnlyTheHostMayRelayAndOnlySeatedPlayersAreHeard(t *testing.T) {
	inRoom(t, 4, func(r *room) {
		r.world.Seats[3].Presence = world.Away
		r.runFrames(1)
		router := r.members[1].router
		router.Receive(r.members[3].key, link.Speech{})
		router.Receive(link.Key{99}, link.Speech{})
		router.Receive(r.members[0].key, link.Speech{From: 0b10})
		router.Receive(r.members[0].key, link.Speech{From: 0b101})
		router.Receive(r.members[2].key, link.Speech{From: 0b1, RelayTo: world.AllSeats})
		if seats := r.members[1].SpeakingSeats(); seats != 0b100 {
			t.Errorf("%08b seem to speak, want only the third", seats)
		}
		r.expectSent(1, 0)
	})
}

func TestGarbageFloodIsRateLimitedAndPlaybackStopsAfterIt(t *testing.T) {
	inRoom(t, 3, func(r *room) {
		rng := rand.NewChaCha8([32]byte{})
		r.runFrames(1)
		relayed := 0
		for range 100 {
			for range 200 {
				speech := link.Speech{Frame: uint32(rng.Uint64()) >> (rng.Uint64() % 32), RelayTo: world.AllSeats}
				_, _ = rng.Read(speech.Audio[:]) // never fails
				r.members[0].router.Receive(r.members[1].key, speech)
			}
			relayed += r.members[0].sent
			r.runFrames(1)
			for _, sample := range r.members[0].heard {
				if !(math.Abs(float64(sample)) < 1.001) {
					t.Fatalf("a sample is %v", sample)
				}
			}
		}
		if limit := 2*framesPerSecond + frameBurst; relayed < 100 || relayed > limit {
			t.Errorf("the host passed on %d packets in two seconds, want 100 to %d", relayed, limit)
		}
		r.runFrames(bufferFrames + maxStallFrames + 1)
		if r.members[0].Render(make([]float32, 1)) {
			t.Error("the noise goes on")
		}
	})
}
