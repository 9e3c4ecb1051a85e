export async function chargeCard(card: string, cents: number): Promise<void> {
  const response = await fetch("https://pay.tidewater.example/charges", {
    method: "POST",
    body: JSON.stringify({ card, cents }),
  });
  if (!response.ok) {
    throw new Error(`The payment was refused: ${response.status}`);
  }
}
