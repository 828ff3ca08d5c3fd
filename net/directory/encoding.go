package directory

import (
	"math"

	"golang.org/x/crypto/cryptobyte"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/invite"
)

const (
	maxSpeed = 2
	maxClock = math.MaxInt32 / 2 // leaves room to run on
)

// A lobby's fields keep their places for good. A later version may add bytes, and flags, at the end.

func (l *Lobby) flagFields() []*bool {
	return []*bool{&l.InRun, &l.TakesNewcomers, &l.Locked, &l.Edited, &l.Dedicated, &l.DoubleTime, &l.Practice, &l.ByRequest, &l.Unattended}
}

func (l Lobby) encode() []byte {
	var flags uint16
	for i, flag := range l.flagFields() {
		if *flag {
			flags |= 1 << i
		}
	}
	var b cryptobyte.Builder
	b.AddUint16(l.Protocol)
	b.AddUint16(flags)
	b.AddUint32(uint32(l.Clock))
	b.AddBytes([]byte{l.Players, l.Seats, uint8(l.Progress), l.Pace})
	for _, text := range []string{l.Code.String(), l.Host, l.Mode, l.Tier} {
		b.AddUint8(uint8(len(text)))
		b.AddBytes([]byte(text))
	}
	return b.BytesOrPanic() // nothing above can fail
}

func decodeLobby(body cryptobyte.String) (l Lobby, ok bool) {
	var flags uint16
	var clock uint32
	var code cryptobyte.String
	ok = body.ReadUint16(&l.Protocol) && body.ReadUint16(&flags) && body.ReadUint32(&clock) &&
		body.ReadUint8(&l.Players) && body.ReadUint8(&l.Seats) &&
		body.ReadUint8((*uint8)(&l.Progress)) && body.ReadUint8(&l.Pace) &&
		body.ReadUint8LengthPrefixed(&code) &&
		readName(&body, &l.Host) && readName(&body, &l.Mode) && readName(&body, &l.Tier)
	if !ok || clock > maxClock || l.Progress > fullProgress || l.Pace > maxSpeed ||
		l.Seats == 0 || max(l.Players, l.Seats) > data.MaxSeats {
		return Lobby{}, false
	}
	for i, flag := range l.flagFields() {
		*flag = flags&(1<<i) != 0
	}
	var err error
	l.Clock = fixed.Ticks(clock)
	l.Code, err = invite.ParseCode(string(code))
	return l, err == nil
}

func readName(body *cryptobyte.String, into *string) bool {
	var text cryptobyte.String
	if !body.ReadUint8LengthPrefixed(&text) {
		return false
	}
	name, err := world.NewName(string(text))
	*into = name.String()
	return err == nil || len(text) == 0
}
