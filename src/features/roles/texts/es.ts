import type { en } from "./en.ts";

export const es: typeof en = {
  noHosts: "Equipo de torneos: **solo admins**",
  hosts: (role) => `Equipo de torneos: admins y ${role}`,
  allowHosts:
    "Discord oculta `/rps-admin` al equipo de torneos hasta que lo permitas para su rol en Ajustes del servidor → Integraciones. De sus comandos, el equipo solo puede usar `void`.",
  hostsGone: "El rol del equipo de torneos se ha eliminado. Elige otro con `hosts` o usa `clear`.",
  championRoleGone:
    "El rol para quien gana la temporada se ha eliminado. Elige otro con `champion-role` o usa `clear`.",
  cupRoleGone:
    "El rol de premio de un torneo se ha eliminado y no se puede entregar. Para ofrecer otro, abre un torneo nuevo con `role`.",
  unseenChannels: "No puedo ver qué permite un rol de premio en los canales ocultos para mí.",
  championLeft: (role) =>
    `Quien ganó ${role} por última vez ha dejado el servidor. El rol espera al próximo título.`,
  championLost: (role) =>
    `Quien ganó ${role} por última vez ya no lo tiene. Devuélveselo a mano o déjalo para el próximo título.`,
  stillOwed: (role) =>
    `Aún no he entregado ${role} a quien ganó el último título. Corrígelo y vuelve a abrir los ajustes para que se lo entregue.`,
  passingNow: (role) =>
    `No pude entregar ${role} a quien ganó el último título. Lo estoy intentando de nuevo.`,
  notPassed: (role) =>
    `No pude entregar ${role} a quien ganó el último título. Necesito el permiso Gestionar roles y un rol superior, y el premio no puede tener permisos de moderación ni otros miembros.`,
  twoFactor: (role) =>
    `No pude entregar ${role}: este servidor exige la autenticación en dos pasos para moderar. Pide a quien gestiona este bot que la active en su cuenta de Discord y vuelve a abrir los ajustes.`,
  commands: {
    settings: {
      hosts: "Un rol que puede organizar torneos y anular duelos ajenos",
    },
  },
  refusals: {
    "try-again":
      "Discord no me ha dado a tiempo los roles de este servidor, así que no ha cambiado nada. Inténtalo de nuevo.",
    "bot-not-in-server":
      "Este servidor tiene mis comandos, pero no soy miembro, así que no puedo dar roles. Quien lo administre puede añadirme con mi enlace de invitación.",
    "role-gone": "Ese rol se ha eliminado. Elige otro.",
    "everyone-prize":
      "Todo el mundo tiene ya ese rol, así que no puede ser un premio. Crea uno para quien gane y elígelo.",
    managed: (role) =>
      `${role} pertenece a un bot o a una integración, así que nadie puede darlo. Crea un rol para quien gane y elígelo.`,
    "held-by-others": (role) =>
      `Alguien tiene ${role} sin haberlo ganado, así que no puede ser un premio: podría dar permisos en canales que no veo. Quítaselo o crea un rol para el premio.`,
    "is-hosts": (role) =>
      `${role} es el rol del equipo de torneos (\`hosts\`) y no puede ser un premio: nadie debe entrar en él por ganar. Elige otro rol.`,
    moderates: (role, permissions) =>
      `${role} tiene permisos de moderación (${permissions}), así que no puede ser un premio. Quítaselos o elige otro rol.`,
    "moderates-channel": (role, permissions, channel) =>
      `${role} tiene permisos de moderación en ${channel} (${permissions}), así que no puede ser un premio. Quítaselos o elige otro rol.`,
    "member-lacks-permission": (role) =>
      `Para ofrecer ${role} como premio necesitas el permiso Gestionar roles. Pídeselo a alguien que lo tenga.`,
    "member-lacks-rank": (role) =>
      `${role} no está por debajo de tu rol más alto, así que no puedes ofrecerlo como premio. Elige un rol inferior o pídeselo a alguien con uno superior.`,
    "bot-lacks-permission": (role) =>
      `Para dar ${role} necesito el permiso Gestionar roles. Actívalo para mi rol en Ajustes del servidor → Roles.`,
    "bot-lacks-rank": (role) =>
      `Solo puedo dar roles que estén por debajo del mío. Arrastra mi rol por encima de ${role} en Ajustes del servidor → Roles.`,
    "everyone-hosts":
      "Así cualquiera podría anular duelos. Elige otro rol o usa `organisers` para que todo el mundo pueda abrir un torneo.",
    "is-prize": (role) =>
      `${role} es un premio, en juego o ya entregado, y nadie debe entrar en el equipo de torneos por ganar. Elige otro rol.`,
  },
};
