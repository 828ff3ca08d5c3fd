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
		r.pass(20)
		r.expectHeard(2, 300, 1)

		r.world.Host, r.world.Seats[0].Presence = r.members[1].key, world.Away
		r.pass(5)
		r.expectHeard(2, 300, 1)
	})
}

func TestTheHostJoinsGuestsWhoHaveNoLink(t *testing.T) {
	inRoom(t, 4, func(r *room) {
		r.members[1].pitch = 300
		r.unlink(1, 2)
		r.pass(20)
		for _, listener := range []int{0, 2, 3} {
			r.expectHeard(listener, 300, 1)
		}
		r.expectSent(0, 20)
		if seats := r.members[2].Speaking(); seats != 0b10 {
			t.Errorf("%08b seem to speak", seats)
		}

		r.world.Seats[0].HasVoice = false
		r.pass(20)
		r.expectSent(0, 0)
	})
}

func TestAServerPassesSpeechOn(t *testing.T) {
	inRoom(t, 3, func(r *room) {
		server := r.members[0]
		server.board.Disconnect()
		server.board = Connect(nil, server)
		r.world.Server, r.world.Seats[0] = server.key, world.Seat{}
		r.members[1].pitch = 300
		r.pass(20)
		r.expectSent(1, 20)

		r.unlink(1, 2)
		r.pass(20)
		r.expectHeard(2, 300, 1)
	})
}

func TestOnlyTheHostSpeaksForOthersAndOnlyTheSeatedSpeak(t *testing.T) {
	inRoom(t, 4, func(r *room) {
		r.world.Seats[3].Presence = world.Away
		r.pass(1)
		board := r.members[1].board
		board.Receive(r.members[3].key, link.Speech{})
		board.Receive(link.Key{99}, link.Speech{})
		board.Receive(r.members[0].key, link.Speech{From: 0b10})
		board.Receive(r.members[0].key, link.Speech{From: 0b101})
		board.Receive(r.members[2].key, link.Speech{From: 0b1, Onward: world.Everyone})
		if seats := r.members[1].Speaking(); seats != 0b100 {
			t.Errorf("%08b seem to speak, want only the third", seats)
		}
		r.expectSent(1, 0)
	})
}

func TestAFloodOfNonsenseIsRationedAndEndsWhenItStops(t *testing.T) {
	inRoom(t, 3, func(r *room) {
		dice := rand.NewChaCha8([32]byte{})
		r.pass(1)
		passedOn := 0
		for range 100 {
			for range 200 {
				speech := link.Speech{Frame: uint32(dice.Uint64()) >> (dice.Uint64() % 32), Onward: world.Everyone}
				_, _ = dice.Read(speech.Sound[:]) // never fails
				r.members[0].board.Receive(r.members[1].key, speech)
			}
			passedOn += r.members[0].sent
			r.pass(1)
			for _, sample := range r.members[0].heard {
				if !(math.Abs(float64(sample)) < 1.001) {
					t.Fatalf("a sample is %v", sample)
				}
			}
		}
		if most := 2*framesPerSecond + frameBurst; passedOn < 100 || passedOn > most {
			t.Errorf("the host passed on %d packets in two seconds, want 100 to %d", passedOn, most)
		}
		r.pass(queueFrames + longestStall + 1)
		if r.members[0].Render(make([]float32, 1)) {
			t.Error("the noise goes on")
		}
	})
}
