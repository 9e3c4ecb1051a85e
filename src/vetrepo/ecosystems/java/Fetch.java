import java.io.InputStream;
import java.net.URI;
import java.nio.file.*;

/** Saves each address into the current folder, under its last part. */
class Fetch {
    public static void main(String[] addresses) throws Exception {
        for (String address : addresses) {
            try (InputStream body = URI.create(address).toURL().openStream()) {
                Path file = Paths.get(address.substring(address.lastIndexOf('/') + 1));
                Files.copy(body, file, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }
}
