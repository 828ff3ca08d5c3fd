package input

import "testing"

func TestARestoredPlayerGetsTheirOwnPadWhateverItsID(t *testing.T) {
	before := newCouch()
	before.players = []*CouchPlayer{{Device: Device{padID: 7}}, {Device: Device{onKeyboard: true}}}
	before.distributeInput(deviceState{pads: []padState{{id: 2, name: "Xbox"}, {id: 5, name: "DualSense"}, {id: 7, name: "Xbox"}}}, 1, true)
	before.players = append(before.players, &CouchPlayer{Unplugged: true})

	after := newCouch()
	for _, cp := range before.players {
		after.RestorePlayer(before.Describe(cp))
	}
	pads := []padState{{id: 0, name: "DualSense"}, {id: 1, name: "Xbox"}, {id: 2, name: "Xbox"}}
	for count := range len(pads) + 1 { // they appear one at a time
		after.distributeInput(deviceState{pads: pads[:count]}, 1, true)
	}
	if after.padOwner(2) != after.players[0] || after.padOwner(0) != nil || after.padOwner(1) != nil || !after.SharesKeyboard() {
		t.Errorf("the second Xbox pad's player has %+v", after.players[0].Device)
	}

	for range padSearchDuration {
		after.distributeInput(deviceState{pads: pads}, 1, true)
	}
	if after.distributeInput(deviceState{pads: append(pads, padState{id: 3})}, 1, true); after.padOwner(3) != after.players[2] {
		t.Error("the player who had no pad did not get the next one to be plugged in")
	}
}
