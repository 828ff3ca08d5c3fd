package broker

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"net"
)

// maxHeader is a packet's type and up to four bytes of length.
const maxHeader = 5

// oversizeFilter drops the packets that paho would disconnect on. Anyone can publish one as a retained message, which
// would then kill every new connection.
type oversizeFilter struct {
	net.Conn
	incoming *bufio.Reader
	packet   io.Reader // what is left of the current one
}

func dropOversizedPackets(conn net.Conn) net.Conn {
	return &oversizeFilter{Conn: conn, incoming: bufio.NewReader(conn), packet: bytes.NewReader(nil)}
}

func (f *oversizeFilter) Read(p []byte) (int, error) {
	for {
		n, err := f.packet.Read(p)
		if err != io.EOF {
			return n, err
		}
		if n > 0 {
			return n, nil
		}
		if err := f.nextPacket(); err != nil {
			return 0, err
		}
	}
}

func (f *oversizeFilter) nextPacket() error {
	kind, err := f.incoming.ReadByte()
	if err != nil {
		return err
	}
	length, err := binary.ReadUvarint(f.incoming)
	if err != nil {
		return err
	}
	body := io.LimitReader(f.incoming, int64(length))
	if length > maxPacket-maxHeader {
		_, err = io.Copy(io.Discard, body)
		return err
	}
	f.packet = io.MultiReader(bytes.NewReader(binary.AppendUvarint([]byte{kind}, length)), body)
	return nil
}
