package rtc

import (
	"testing"
	"time"

	"github.com/pion/rtp"
	"github.com/pion/transport/v5/packetio"

	"altair/net/link"
)

func (p testPeer) recordSpeech() <-chan link.Speech {
	heard := make(chan link.Speech, 1<<14)
	p.OnSpeech(func(_ link.Key, speech link.Speech) { heard <- speech })
	return heard
}

func TestSpeechCrossesEachWayWithItsRoute(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.join("guest", host)
		for _, way := range [][2]testPeer{{guest, host}, {host, guest}} {
			heard := way[1].recordSpeech()
			for _, sent := range []link.Speech{{Frame: 7, Audio: link.EncodedAudio{1, 2}}, {Frame: 9, RelayTo: 0x81}, {Frame: 10, From: 4}} {
				way[0].SendSpeech(way[1].key, sent)
				if got := <-heard; got != sent {
					t.Errorf("sent %+v, and heard %+v", sent, got)
				}
			}
		}
		if guest.SendSpeech(link.Key{1}, link.Speech{}) {
			t.Error("there seems to be a link to a stranger")
		}
	})
}

func TestMalformedAndFloodingSpeechIsDropped(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.join("guest", host)
		heard, track, sequence := host.recordSpeech(), guest.linkTo(host.key).pc.tracks.local, uint16(0)
		write := func(bytes int, sources ...uint32) {
			sequence++
			header := rtp.Header{Version: 2, SequenceNumber: sequence, CSRC: sources}
			must(t, track.WriteRTP(&rtp.Packet{Header: header, Payload: make([]byte, bytes)}))
		}
		for _, bytes := range []int{0, 1, link.SpeechBytes - 1, link.SpeechBytes + 1, 1200} {
			write(bytes)
		}
		write(link.SpeechBytes, 1, 2)
		if <-time.After(time.Second); len(heard) > 0 {
			t.Fatalf("%d malformed packets were heard", len(heard))
		}

		for range 1000 {
			for range 5 {
				write(link.SpeechBytes)
			}
			<-time.After(time.Millisecond)
		}
		guest.expectToReach(host)
		<-time.After(time.Second)
		if most := speechPerSecond + 2*speechBacklog + 1; len(heard) < speechPerSecond || len(heard) > most {
			t.Errorf("%d of a second's 5,000 packets were heard, want %d to %d", len(heard), speechPerSecond, most)
		}
	})
}

func TestALinkEndsOnTooManyStreams(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.join("guest", host)
		<-time.After(time.Second)
		for ssrc := range uint32(maxStreams) {
			host.linkTo(guest.key).pc.newStreamBuffer(packetio.RTPBufferPacket, ssrc)
		}
		host.expect(link.Down)
	})
}
