//go:build e2e

package e2e

import (
	"bytes"
	"os/exec"
	"syscall"

	"github.com/eclipse/paho.mqtt.golang/packets"
)

type publication struct {
	topic string
	size  int
}

// brokerForwards publishes a message and then a marker, and reports whether the message came back first.
func (s *selfHostedServer) brokerForwards(message publication) bool {
	const markTopic = "altair/mark"
	hello := packets.NewControlPacket(packets.Connect).(*packets.ConnectPacket)
	hello.ProtocolName, hello.ProtocolVersion, hello.CleanSession, hello.Keepalive = "MQTT", 4, true, 60
	subscribe := packets.NewControlPacket(packets.Subscribe).(*packets.SubscribePacket)
	subscribe.MessageID, subscribe.Topics, subscribe.Qoss = 1, []string{"#"}, []byte{0}
	var sent bytes.Buffer
	must(s.tb, hello.Write(&sent))
	must(s.tb, subscribe.Write(&sent))
	for _, p := range []publication{message, {markTopic, 1}} {
		publish := packets.NewControlPacket(packets.Publish).(*packets.PublishPacket)
		publish.TopicName, publish.Payload = p.topic, make([]byte, p.size)
		must(s.tb, publish.Write(&sent))
	}

	// The test's own sockets are outside the lab.
	words := s.command("run", "pub", "bash", "-ec", "exec 3<>/dev/tcp/"+selfHostAddress+"/1883; cat >&3; exec timeout 30 cat <&3")
	client := exec.Command(words[0], words[1:]...)
	client.Stdin = &sent
	received, err := client.StdoutPipe()
	must(s.tb, err)
	must(s.tb, client.Start())
	defer func() { _, _ = client.Process.Signal(syscall.SIGTERM), client.Wait() }()
	for {
		packet, err := packets.ReadPacket(received)
		must(s.tb, err)
		if publish, isMessage := packet.(*packets.PublishPacket); isMessage {
			return publish.TopicName != markTopic
		}
	}
}
