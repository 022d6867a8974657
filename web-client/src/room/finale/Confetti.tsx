import { scatter } from "../../scene/art/Backdrop";
import { MOST_CREWS } from "../../scene/crews";

const next = scatter(40_417);
const PIECES = Array.from({ length: 48 }, () => ({
  left: `${next(100)}%`,
  "--sway": `${next(24) - 12}rem`,
  animationDelay: `${next(3000)}ms`,
  animationDuration: `${3000 + next(2200)}ms`,
}));

export function Confetti() {
  return (
    <div class="confetti">
      {PIECES.map((style, index) => (
        <span key={index} class={`crew-${(index % MOST_CREWS) + 1}`} style={style} />
      ))}
    </div>
  );
}
