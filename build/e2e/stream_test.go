//go:build e2e

package e2e

import (
	"testing"
	"time"
)

func TestFourPlayInStep(t *testing.T) { playInStep(onLAN(t), 10*time.Second) }

func BenchmarkFourPlayInStep(b *testing.B) { measureStream(b, homeLink, 2*time.Minute) }

func TestTerribleNetwork(t *testing.T) { playInStep(&party{tb: t, link: terribleLink}, 15*time.Second) }

func BenchmarkTerribleNetwork(b *testing.B) { measureStream(b, terribleLink, 5*time.Minute) }

// playInStep fails if anyone is dropped or resynced, or the host changes.
func playInStep(p *party, span time.Duration) []*process {
	all := p.play(4)
	began := time.Now()
	playFor(span, all...)
	expectOneWorld(all[0].started, all...)
	for _, witness := range all {
		for _, l := range witness.events("status", began) {
			for _, other := range all {
				if !l.has(other.name) || l.Host != all[0].name {
					p.tb.Fatalf("%s saw %+v", witness.name, l)
				}
			}
		}
	}
	return all
}

// measureStream reports the figures of the guest who fared worst.
func measureStream(b *testing.B, link []string, span time.Duration) {
	var late, roundTrip float64
	for b.Loop() {
		for _, p := range playInStep(&party{tb: b, link: link}, span) {
			status := p.status()
			late, roundTrip = max(late, float64(status.LateInputs)/float64(max(status.Inputs, 1))), max(roundTrip, status.RoundTrip)
			p.kill()
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*late, "late-%")
	b.ReportMetric(roundTrip, "rtt-ms")
}

// BenchmarkGuestTraffic counts all that crosses one guest's cable: headers, idle links and the broker.
func BenchmarkGuestTraffic(b *testing.B) {
	p := inLab(b)
	measureTraffic(b, p, p.play(4, "--at", "19:00"))
}

func measureTraffic(b *testing.B, p *party, all []*process) {
	receivedBefore, sentBefore := p.lab.traffic(labMachines[1])
	for b.Loop() {
		playFor(6*time.Second, all...)
	}
	received, sent := p.lab.traffic(labMachines[1])
	b.ReportMetric(0, "ns/op")
	b.ReportMetric((received-receivedBefore)/1000/b.Elapsed().Seconds(), "down-KB/s")
	b.ReportMetric((sent-sentBefore)/1000/b.Elapsed().Seconds(), "up-KB/s")
}
