package input

import "altair/data/fixed"

// padSearchDuration is how long a restored couch player waits for their own pad. Some systems report pads one by one after a launch.
const padSearchDuration = 2 * fixed.Second

// DeviceDescription finds a couch player's device in another process, where pads may have other IDs. Its zero value is an
// unplugged pad.
type DeviceDescription struct {
	OnKeyboard bool
	PadName    string
	PadRank    int // among the pads of that name, from 1
}

// Describe describes a couch player's device as of the latest Read.
func (c *Couch) Describe(cp *CouchPlayer) DeviceDescription {
	if cp.searchTicks > 0 {
		return cp.sought
	}
	for i := range c.latestPads {
		if c.padOwner(c.latestPads[i].id) == cp {
			return describePad(c.latestPads, i)
		}
	}
	return DeviceDescription{OnKeyboard: cp.onKeyboard}
}

func describePad(pads []padState, index int) DeviceDescription {
	d := DeviceDescription{PadName: pads[index].name}
	for _, pad := range pads[:index+1] {
		if pad.name == d.PadName {
			d.PadRank++
		}
	}
	return d
}

// RestorePlayer adds a couch player on the device that they had before a relaunch.
func (c *Couch) RestorePlayer(d DeviceDescription) *CouchPlayer {
	cp := &CouchPlayer{Device: Device{onKeyboard: d.OnKeyboard}}
	if !d.OnKeyboard {
		cp.Unplugged, cp.sought, cp.searchTicks = true, d, padSearchDuration
	}
	c.players = append(c.players, cp)
	return cp
}

// findRestoredPads gives restored players their pads as those appear.
func (c *Couch) findRestoredPads(pads []padState) {
	for _, cp := range c.players {
		if cp.searchTicks == 0 {
			continue
		}
		cp.searchTicks--
		for i := range pads {
			if describePad(pads, i) == cp.sought {
				cp.assignPad(&pads[i])
				cp.searchTicks = 0
			}
		}
	}
}
